/* Preloaded into a server. Each byte of the file named by FAILING_SYNCS fails one sync. */
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

int fsync(int file) {
    const char *path = getenv("FAILING_SYNCS");
    struct stat left;
    (void)file;
    if (stat(path, &left) != 0 || left.st_size == 0 || truncate(path, left.st_size - 1) != 0) return 0;
    errno = EIO;
    return -1;
}

int fdatasync(int file) { return fsync(file); }
