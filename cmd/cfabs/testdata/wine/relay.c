/* A Windows program that hands its arguments to COMPILER, a Linux one, so that cfabs can build under Wine.
 * What that prints comes back through a file, as it does not inherit the streams. */
#include <stdio.h>
#include <windows.h>

int main(int count, char **given) {
	LONG(WINAPI *spawn)(char **, int) = (void *)GetProcAddress(GetModuleHandleA("ntdll.dll"), "__wine_unix_spawnvp");
	char *args[256] = {"/bin/sh", "-c", "exec env -i PATH=/usr/bin:/bin \"$0\" \"$@\" >said 2>&1", COMPILER};
	for (int i = 1; i < count && i < 250; i++) args[i + 3] = given[i];
	LONG status = spawn(args, TRUE);
	FILE *said = fopen("said", "rb");
	for (int c; said && (c = getc(said)) != EOF;) putchar(c);
	return status;
}
