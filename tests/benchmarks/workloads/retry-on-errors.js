class HttpError extends Error {
  constructor(status) {
    super(`status ${status}`);
    this.name = 'HttpError';
    this.status = status;
  }
}
let calls = 0;
async function request() {
  await null;
  if (++calls % 3) throw calls % 2 ? new HttpError(503) : new Error('reset');
  return { ok: true };
}
async function retry(task, attempts) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await task();
    } catch (error) {
      if (attempt >= attempts || (error instanceof HttpError && error.status < 500)) throw error;
      letters += error.message.length;
    }
  }
}
let letters = 0;
(async () => {
  for (let i = 0; i < 25000; i++) await retry(request, 5);
  console.log(calls, letters);
})();
