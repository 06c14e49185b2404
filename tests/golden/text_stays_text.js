// RUN: loopcast explain FILE --runtime node20 --format markdown
// RUN: loopcast explain FILE --runtime node20 --format mermaid
// RUN: loopcast explain FILE --runtime node20 --json
queueMicrotask(() => console.log("<b>*a*</b>; #1 `x`"));

// EXIT: 0
// OUT: **node20: one possible order**
// OUT:
// OUT: A callback goes by what it will print, as in ("tea"). 3:14 is line 3, column 14.
// OUT:
// OUT: **Step 1** The script runs from top to bottom.
// OUT:
// OUT: - 4:1 the queueMicrotask callback ("\<b\>\*a\*\</b\>; #1 \`x\`") joins the microtask queue
// OUT:
// OUT: > microtasks: "\<b\>\*a\*\</b\>; #1 \`x\`"
// OUT:
// OUT: **Step 2** The stack is empty, so the microtasks run, oldest first. The queueMicrotask callback at 4:1 runs (queued in step 1).
// OUT:
// OUT: - 4:22 prints "\<b\>\*a\*\</b\>; #1 \`x\`"
// OUT:
// OUT: Nothing is left to run.
// OUT:
// OUT: Output: "\<b\>\*a\*\</b\>; #1 \`x\`"

// EXIT: 0
// OUT: ```mermaid
// OUT: sequenceDiagram
// OUT:   participant stack as call stack
// OUT:   participant microtask_queue as microtasks
// OUT:   participant console as console
// OUT:   Note over stack,console: Step 1: the script
// OUT:   stack--)microtask_queue: "#60;b#62;*a*#60;/b#62;#59; #35;1 #96;x#96;"
// OUT:   microtask_queue->>stack: Step 2: "#60;b#62;*a*#60;/b#62;#59; #35;1 #96;x#96;"
// OUT:   stack->>console: "#60;b#62;*a*#60;/b#62;#59; #35;1 #96;x#96;"
// OUT: ```

// EXIT: 0
// OUT: {"file":"text_stays_text.js","runtime":"node20","complete":true,"order":1,"order_count":1,"lines":[{"text":"<b>*a*</b>; #1 `x`","stream":"stdout","line":4,"column":22,"queue":"microtask"}],"end":"exit","exit_code":0,"rare":false,"when":"","steps":[{"job":0,"phase":"script","clock_ms":0.0,"text":"The script runs from top to bottom.","events":[{"kind":"queued","text":"the queueMicrotask callback (\"<b>*a*</b>; #1 `x`\") joins the microtask queue","line":4,"column":1,"job":1,"stack":[{"name":"script","line":4,"column":1}],"depth":1}],"queues":[{"queue":"microtask","size":1,"jobs":[1]}]},{"job":1,"phase":"script","clock_ms":0.0,"text":"The stack is empty, so the microtasks run, oldest first. The queueMicrotask callback at 4:1 runs (queued in step 1).","events":[{"kind":"printed","text":"prints \"<b>*a*</b>; #1 `x`\"","line":4,"column":22,"index":0,"stack":[{"name":"(anonymous)","line":4,"column":30}],"depth":1}],"queues":[]}],"jobs":[{"label":"script","queue":"script","api":"script","hidden":false,"delay_ms":null,"promise":null,"made_in":null,"queued_in":null,"started_in":0,"behind":null,"cancelled":false,"prints":[],"line":1,"column":1},{"label":"\"<b>*a*</b>; #1 `x`\"","queue":"microtask","api":"queueMicrotask","hidden":false,"delay_ms":null,"promise":null,"made_in":0,"queued_in":0,"started_in":1,"behind":null,"cancelled":false,"prints":[0],"line":4,"column":1}],"promises":[],"cut_short":false,"diagnostics":[],"snippet_line":1}
