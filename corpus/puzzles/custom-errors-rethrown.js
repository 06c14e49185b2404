class HttpError extends Error {
  constructor(status) {
    super(`status ${status}`);
    this.name = this.constructor.name;
    this.status = status;
  }
}
const request = async (status) => {
  if (status >= 400) throw new HttpError(status);
  return JSON.parse('{"ok":true}');
};
for (const status of [500, 404, 200]) {
  request(status)
    .catch((error) => (error instanceof HttpError && error.status < 500 ? 'missing' : Promise.reject(error)))
    .then((body) => console.log(status, body), (error) => console.log(`${error}`));
}
