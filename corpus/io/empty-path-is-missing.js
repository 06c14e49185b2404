require('fs').readFile('', (error) => console.log(error.code));
