const limit = 1000000;
const composite = new Uint8Array(limit);
let primes = 0;
for (let n = 2; n < composite.length; n++) {
  if (composite[n]) continue;
  primes++;
  for (let m = n * 2; m < limit; m += n) composite[m] = 1;
}
const samples = new Float64Array(5000).map((_, i) => Math.sin(i));
for (let pass = 0; pass < 100; pass++) {
  for (let i = 1; i < samples.length - 1; i++) samples[i] = (samples[i - 1] + samples[i] + samples[i + 1]) / 3;
}
console.log(primes, samples[3].toFixed(4));
