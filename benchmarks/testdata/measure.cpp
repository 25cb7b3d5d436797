// Runs a command, and writes its CPU microseconds and peak kilobytes to file 3. Linux counts
// a parent's memory into its child's peak, so the parent has to be as small as this.
#include <cstdio>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int, char **argv) {
    if (fork() == 0) execv(argv[1], argv + 1), _exit(127);
    int status;
    rusage used;
    if (wait3(&status, 0, &used) < 0) return 127;
    timeval user = used.ru_utime, system = used.ru_stime;
    dprintf(3, "%ld %ld\n", (user.tv_sec + system.tv_sec) * 1000000L + user.tv_usec + system.tv_usec, used.ru_maxrss);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 127;
}
