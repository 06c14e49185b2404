const broken = ["", "{", "{a:1}", '{"a" 1}', '{"a":1,"b" 2}', '{"a":1,}', "[1,]", "[1 2]", "-", "01", "1.", "1e", '"a'];
broken.push('"\\x"', '"\\u12g4"', "1 2", "tru", 'tr"', undefined, {}, "{\n  'a': 1\n}", "<!DOCTYPE html><html></html>");
broken.push('{"a long name": oops, "another long name": 1}', '["a long enough string", x]');
for (const text of broken) {
  try {
    JSON.parse(text);
  } catch (error) {
    console.log(error.name, error.message);
  }
}
