process.stdout.write('text\n', (...values) => console.log(values));
