/* A Windows program that hands its arguments to COMPILER, a Linux one, so that cfabs can build under Wine. */
#include <windows.h>

int main(int count, char **given) {
	LONG(WINAPI *spawn)(char **, int) = (void *)GetProcAddress(GetModuleHandleA("ntdll.dll"), "__wine_unix_spawnvp");
	char *args[256] = {"/bin/sh", "-c", "unset TMPDIR TMP TEMP; export PATH=/usr/bin:/bin; exec \"$0\" \"$@\" 2>&1", COMPILER};
	for (int i = 1; i < count && i < 250; i++) args[i + 3] = given[i];
	return spawn(args, TRUE);
}
