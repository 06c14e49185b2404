let steps = 0;
import('path').then(() => console.log('imported after', steps), (error) => console.log(error.message));
(async () => { while (++steps < 40) await null; })();
