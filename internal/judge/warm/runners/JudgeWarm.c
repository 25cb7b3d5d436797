// Starts a program anew for each input.
#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static void need(int holds) {
    if (!holds) _exit(0);
}

static char *next(char **fields) {
    char *field = *fields;
    *fields += strlen(field) + 1;
    return field;
}

static size_t read_all(int from, char *into, size_t most) {
    size_t length = 0;
    for (ssize_t got; length < most && (got = read(from, into + length, most - length)) != 0; length += got) need(got > 0);
    return length;
}

static void write_file(const char *name, const char *content) {
    int file = open(name, O_WRONLY | O_CREAT, 0600);
    need(write(file, content, strlen(content)) == (ssize_t)strlen(content) && close(file) == 0);
}

static int folder_is_empty(void) {
    int entries = 0;
    DIR *folder = opendir(".");
    need(folder != NULL);
    while (readdir(folder)) entries++;
    closedir(folder);
    return entries == 2;
}

static long long microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000LL + now.tv_nsec / 1000;
}

static void run(char **command, int input, char *output, size_t most) {
    int ends[2], status;
    need(pipe(ends) == 0);
    long long began = microseconds();
    pid_t child = fork();
    if (child == 0) {
        if (dup2(input, 0) == 0 && dup2(ends[1], 1) == 1 && close(input) + close(ends[0]) + close(ends[1]) == 0) execv(command[0], command);
        _exit(1);
    }
    close(ends[1]);
    size_t length = read_all(ends[0], output, most + 1);
    close(ends[0]);
    need(child > 0 && length <= most && waitpid(child, &status, 0) == child && status == 0);
    printf("%lld %zu\n", microseconds() - began, length);
    need(fwrite(output, 1, length, stdout) == length && fflush(stdout) == 0);
}

int main(int count, char **words) {
    struct stat request;
    need(count > 1 && fstat(0, &request) == 0);
    char *fields = malloc(request.st_size), *end = fields + read_all(0, fields, request.st_size);
    size_t most = atol(next(&fields));
    char *output = malloc(most + 1);
    while (fields < end && folder_is_empty()) {
        write_file("input", next(&fields));
        int input = open("input", O_RDONLY), files = atoi(next(&fields));
        need(input >= 0 && unlink("input") == 0);
        char *written = fields;
        for (int i = 0; i < files; i++) {
            char *name = next(&fields);
            write_file(name, next(&fields));
        }
        run(words + 1, input, output, most);
        close(input);
        for (; written < fields; next(&written)) need(unlink(next(&written)) == 0);
    }
    return 0;
}
