// RUN: loopcast explain FILE --runtime node20
async function show(number) {
  await null;
  console.log(number);
}
for (let number = 1; number <= 50; number++) show(number);

// EXIT: 0
// OUT: node20: one possible order
// OUT: A callback goes by what it will print, as in ("tea"). 3:14 is line 3, column 14.
// OUT:
// OUT: Step 1  The script runs from top to bottom.
// OUT:   3:3  the result is ready, yet await pauses show(): the rest of it ("1") joins the microtask queue
// OUT:   3:3  the result is ready, yet await pauses show(): the rest of it ("2") joins the microtask queue
// OUT:        the same happens 48 more times
// OUT:        | microtasks: "1", "2", "3", "4", "5", "6", "7", "8", 42 more
// OUT:
// OUT: Step 2  The stack is empty, so the microtasks run, oldest first. The rest of show() after the await at 3:3 runs (queued in step 1).
// OUT:   4:3  prints "1"
// OUT:        | microtasks: "2", "3", "4", "5", "6", "7", "8", "9", 41 more
// OUT:
// OUT: Step 3  The rest of show() after the await at 3:3 runs (queued in step 1).
// OUT:   4:3  prints "2"
// OUT:        | microtasks: "3", "4", "5", "6", "7", "8", "9", "10", 40 more
// OUT:
// OUT: Steps 4 to 51  The same happens 48 more times, printing "3" to "50".
// OUT:
// OUT: Nothing is left to run.
// OUT: Output: "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16", "17", "18", "19", "20", "21", "22", "23", "24", "25", "26", "27", "28", "29", "30", 20 more
