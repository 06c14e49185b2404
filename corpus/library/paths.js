const path = require('path');
console.log(path.join('a', '..', '..', 'b/'), path.join('', ''), path.join('/a/', '/b', '../../..'), path.normalize('./'));
console.log(path.resolve('/a/b', '../c/', './d'), path.resolve('x', '/'), path.relative('/a/b/c', '/a/d'), path.relative('/', '/a'));
console.log([path.relative('a/b', 'a/c'), path.relative('/a', '/a'), path.relative('/a', '/')]);
console.log(['/a/b.txt', 'b', '/', '', 'a/b/', '.rc', 'a.b.c', '/a'].map((name) => [path.dirname(name), path.basename(name), path.extname(name)].join('|')).join(' '));
console.log(path.basename('/a/b.txt', '.txt'), path.isAbsolute(__filename), path.isAbsolute('a'));
console.log(path.parse('/home/file.tar.gz'), path.format({ dir: 'a', name: 'b', ext: '.js' }));
console.log(path.basename(__filename), path.relative(__dirname, path.join(__dirname, 'parts', 'a.js')));
