const fs = require('fs');
const codeOf = (act) => { try { act(); } catch (error) { return error.code; } };
console.log(codeOf(() => fs.readdirSync(__filename)));
console.log(codeOf(() => fs.readFileSync(__dirname)));
console.log(codeOf(() => fs.writeFileSync(__dirname, 'text')));
console.log(codeOf(() => fs.unlinkSync(__dirname)));
console.log(codeOf(() => fs.statSync(__filename + '/below')));
