#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

int runs;

int main(int count, char **words) {
    char deed[64], rest[64] = "";
    scanf("%63[^\n]", deed);
    printf("%d %d %d %d\n", ++runs, count, access("left", F_OK), access("given.txt", F_OK));
#define DOES(what) (strcmp(deed, what) == 0)
    if (DOES("exits")) exit(0);
    if (DOES("exits without flushing")) _exit(0);
    if (DOES("reads to the end")) printf("%zu %s", fread(rest, 1, 63, stdin), rest);
    if (DOES("reads a given file")) puts(fgets(rest, 64, fopen("given.txt", "r")));
    if (DOES("leaves a file")) fopen("left", "w");
    if (DOES("fails")) return 1;
    if (DOES("throws")) fflush(stdout), abort();
    if (DOES("floods")) printf("%100000d", 0);
    if (DOES("spins")) while (clock() < 20 * CLOCKS_PER_SEC);
    return 0;
}
