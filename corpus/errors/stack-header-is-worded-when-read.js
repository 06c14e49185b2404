const header = (error) => console.log(error.stack.split('\n')[0]);
class Named extends Error {
  constructor(message) {
    super(message);
    Error.captureStackTrace(this, Named);
    this.name = 'Renamed';
  }
}
header(new Named('made'));
try {
  null.property;
} catch (error) {
  error.message = 'replaced';
  header(error);
  error.message = 'too late';
  header(error);
}
