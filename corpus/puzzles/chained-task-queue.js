class Robot {
  constructor(name) {
    this.tasks = [() => console.log('I am ' + name)];
    setTimeout(async () => {
      for (const task of this.tasks) await task();
      console.log('idle');
    });
  }
  say(word) {
    this.tasks.push(() => console.log(word));
    return this;
  }
  restFirst(ms) {
    this.tasks.unshift(() => new Promise((wake) => setTimeout(wake, ms)).then(() => console.log('rested')));
    return this;
  }
}
new Robot('R2').say('beep').restFirst(20).say('boop');
console.log('built');
