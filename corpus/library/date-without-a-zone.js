// Nothing here depends on the time zone, or on what time it is.
const leap = new Date("2024-02-29T23:59:59.5+01:00");
console.log(leap.toISOString(), leap.getTime(), leap.getUTCDay(), leap.toUTCString(), leap.getFullYear(), leap.getSeconds());
leap.setUTCMonth(12, 32);
console.log(JSON.stringify(leap), new Date(-1e14).toISOString(), Date.UTC(99), Date.parse("Thu, 01 Jan 1970 00:00:01 GMT"));
const local = new Date(2024, 0, 31, 12, 30);
local.setMonth(local.getMonth() + 1);
console.log(local.getMonth(), local.getDate(), local.getHours(), local.toDateString(), local < new Date(2025, 0));
for (const text of ["2024/1/31 10:00", "1/31/24", "December 17, 1995 3:24 PM", "2024-01-31 10:00:00", "2024-01-31T10:00"]) {
  console.log(new Date(text).toDateString(), new Date(text).getHours());
}
console.log(String(new Date("soon")), new Date("2024-13-01").getTime(), new Date(8.64e15 + 1).getDay(), new Date(NaN).toJSON());
console.log(new Date().getSeconds() < 60, typeof Date(), typeof new Date().getTime());
