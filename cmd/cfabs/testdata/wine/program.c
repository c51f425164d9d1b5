/* Misbehaves as the macro that it is built with says. */
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

int main(void) {
#if defined SPIN
    for (;;) {}
#elif defined HOG
    for (;;) { volatile char *page = malloc(4096); page[0] = 1; }
#elif defined FLOOD
    static char block[1 << 16];
    for (;;) fwrite(block, 1, sizeof block, stdout);
#elif defined CRASH
    *(volatile int *)0 = 1;
#elif defined SLEEP
    Sleep(100000);
#endif
    return puts("5") < 0;
}
