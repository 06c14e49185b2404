let fired = 0;
for (let i = 0; i < 20000; i++) setTimeout(() => ++fired % 5000 || console.log(fired), i % 100);
setTimeout(() => console.log('all', fired), 100);
