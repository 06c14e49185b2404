// RUN: loopcast FILE missing.js --runtime node10,node20 -e 'console.log("still handled")' --plain
// RUN: loopcast FILE missing.js --runtime node20 --json
// RUN: loopcast FILE --runtime node7
// RUN: loopcast explain --plain FILE
// RUN: loopcast why FILE
// RUN: loopcast
let 名字 = 1;
	/* 再次 */ let 名字 = 2;

// EXIT: 2
// OUT: still handled
// OUT: still handled
// OUT: bad_input.js:8:15: error: Identifier '名字' has already been declared [syntax-error]
// OUT:   8 |     /* 再次 */ let 名字 = 2;
// OUT:     |                    ^~~~
// OUT: missing.js: error: there is no such file [unreadable]

// EXIT: 2
// OUT: {"file":"bad_input.js","runtime":"node20","complete":false,"orders":[],"diagnostics":[{"severity":"error","code":"syntax-error","message":"Identifier '名字' has already been declared","line":8,"column":15}],"snippet_line":1}
// OUT: {"file":"missing.js","runtime":"node20","complete":false,"orders":[],"diagnostics":[{"severity":"error","code":"unreadable","message":"there is no such file","line":1,"column":1}],"snippet_line":1}

// EXIT: 2
// OUT: loopcast: error: there is no runtime 'node7' [usage]
// OUT: help: use node8, node10, node11, node12, node14, node16, node18, node20, node22, node24, node26, deno, bun, chrome72, chrome, firefox, safari13, safari, node, all, or a full version such as node10.16.3

// EXIT: 2
// OUT: loopcast: error: there is no flag --plain here [usage]
// OUT: help: run `loopcast explain --help`

// EXIT: 2
// OUT: loopcast: error: this command is used as `loopcast why FILE A B` [usage]
// OUT: help: run `loopcast why --help`

// EXIT: 2
// OUT: loopcast: error: name a file, or - for standard input, or give code with -e [usage]
// OUT: help: run `loopcast --help`
