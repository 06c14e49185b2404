let total = 0;
for (let i = 0; i < 40000; i++) {
  const line = `2024-01-${10 + (i % 20)} GET /api/users/${i} 200 ${i % 500}ms`;
  const [, day, path] = line.match(/^\d+-\d+-(\d+) \w+ (\S+)/);
  if (/users\/\d*7$/.test(path)) total++;
  total += Number(day) + line.replace(/\d+/g, '#').length + line.split(/\s+/).length;
}
console.log(total);
