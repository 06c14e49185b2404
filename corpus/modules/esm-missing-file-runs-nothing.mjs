import './parts/counter.mjs';
import './parts/absent.mjs';
