/* The generator of Microsoft's C library. It is weak, as a solution may have its own. */
static unsigned state = 1;

__attribute__((weak)) void srand(unsigned seed) { state = seed; }

__attribute__((weak)) int rand(void) {
	state = state * 214013 + 2531011;
	return state >> 16 & 32767;
}
