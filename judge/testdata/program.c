/* Misbehaves as the first word of its input says; "ok" prints 42. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char word[32];
static int is(const char *name) { return strcmp(word, name) == 0; }

int main(void) {
    static char block[1 << 16];
    if (read(0, word, sizeof word - 1) <= 0) return 9;
    word[strcspn(word, "\n")] = 0;
    if (is("wrong")) return puts("41") < 0;
    if (is("exit")) return 3;
    if (is("crash")) raise(SIGSEGV);
    if (is("spin")) {
        for (int s = 1; s < 32; s++) signal(s, SIG_IGN);
        for (;;) {}
    }
    if (is("sleep")) pause();
    if (is("hog")) for (;;) { volatile char *p = malloc(4096); p[0] = 1; }
    if (is("flood")) for (;;) fwrite(block, 1, sizeof block, stdout);
    if (is("noisy")) for (int i = 0; i < 300; i++) fwrite(block, 1, sizeof block, stderr);
    if (is("orphan") && fork() == 0) {
        setsid();
        if (fork() == 0) pause();
        return 0;
    }
    if (is("litter")) {
        if (access("left", F_OK) == 0) return 5;
        fclose(fopen("left", "w"));
    }
    return puts("42") < 0;
}
