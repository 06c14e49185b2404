console.log(String(2n ** 100n), String(-7n / 2n), String(-7n % 2n), String(-5n >> 1n), String(1n << -1n));
console.log(String(-(2n ** 64n) & 0xffffffffffffffffffn), String(~5n), String(-1n ^ (2n ** 70n)), String(-8n | 3n));
console.log((2n ** 70n).toString(36), (-255n).toString(2), String(BigInt("0b101")), String(BigInt(1e21)), String(BigInt(" ")));
console.log(String(BigInt.asIntN(8, 200n)), String(BigInt.asUintN(8, -1n)), String(BigInt.asIntN(2 ** 40, -3n)));
console.log(Number(2n ** 53n + 1n), Number(2n ** 53n + 3n), Number((2n ** 53n + 1n) * 2n ** 40n + 1n), 1n < 1.5, 2n == "2");
