try { console.log(require('./parts/counter.mjs').count); } catch (error) { console.log(error.code); }
try { require('./parts/quick.mjs'); } catch (error) { console.log(error.code); }
