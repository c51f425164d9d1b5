/* Counts how often a run came to each place in its code, and how each comparison went. trace.go reads the line that
 * it prints at the end. */
#include <stdint.h>
#include <stdio.h>

enum { SLOTS = 1 << 13, BLOCK = 0, LESS, EQUAL, GREATER };

static struct {
	uint32_t place, times;
} seen[SLOTS];

/* Places that collide share a slot, which only makes two runs look more alike. */
static inline void note(void *address, int event) {
	uint32_t place = (uint32_t)((uintptr_t)address - (uintptr_t)seen) * 4 + event;
	uint32_t slot = place * 2654435761u >> 19;
	seen[slot].place = place;
	seen[slot].times++;
}

void __sanitizer_cov_trace_pc(void) { note(__builtin_return_address(0), BLOCK); }

#define COMPARISON(name, type) \
	void __sanitizer_cov_trace_##name(type a, type b) { note(__builtin_return_address(0), EQUAL + (a > b) - (a < b)); }
#define INTEGERS(bytes, type) COMPARISON(cmp##bytes, type) COMPARISON(const_cmp##bytes, type)

INTEGERS(1, int8_t)
INTEGERS(2, int16_t)
INTEGERS(4, int32_t)
INTEGERS(8, int64_t)
COMPARISON(cmpf, float)
COMPARISON(cmpd, double)

/* Each case has a block of its own. */
void __sanitizer_cov_trace_switch(uint64_t value, void *cases) {}

__attribute__((destructor)) static void tell(void) {
	fputs("\001cfabs trace:", stdout);
	for (int slot = 0; slot < SLOTS; slot++)
		if (seen[slot].times) printf(" %u %u", (unsigned)seen[slot].place, (unsigned)seen[slot].times);
	fputs("\n", stdout);
}
