/* Files and directories. A failure gives -errno. */

static i64 or_errno(i64 result) { return result < 0 ? -errno : result; }

/* A zero would cut the path short, so that it named another file. The empty path names none. */
static const char *path_of(ref bytes) {
    return memchr(C_STRING(bytes), 0, LENGTH(bytes)) ? "" : C_STRING(bytes);
}

static i32 native_open(ref path, i32 mode) {
    enum { READ = 1, WRITE = 2, CREATE = 4, TRUNCATE = 8, APPEND = 16, EXCLUSIVE = 32 };
    int flags = !(mode & WRITE) ? O_RDONLY : mode & READ ? O_RDWR : O_WRONLY;
    if (mode & CREATE) flags |= O_CREAT;
    if (mode & TRUNCATE) flags |= O_TRUNC;
    if (mode & APPEND) flags |= O_APPEND;
    if (mode & EXCLUSIVE) flags |= O_EXCL;
    return or_errno(open(path_of(path), flags | O_CLOEXEC, 0666));
}

static i32 native_read(i32 file, ref bytes, i32 start, i32 count) {
    ssize_t done;
    do done = read(file, AT(i8, bytes) + start, count);
    while (done < 0 && errno == EINTR);
    return or_errno(done);
}

static i32 native_write(i32 file, ref bytes, i32 start, i32 count) {
    for (i32 written = 0; written < count;) {
        ssize_t done = write(file, AT(i8, bytes) + start + written, count - written);
        if (done >= 0) written += done;
        else if (errno != EINTR) return -errno;
    }
    return count;
}

static i64 native_seek(i32 file, i64 offset, i32 origin) {
    return or_errno(lseek(file, offset, origin == 0 ? SEEK_SET : origin == 1 ? SEEK_CUR : SEEK_END));
}

static i32 native_available(i32 file) {
    struct stat status;
    if (fstat(file, &status) < 0) return -errno;
    if (S_ISREG(status.st_mode)) {
        i64 left = status.st_size - lseek(file, 0, SEEK_CUR);
        return left < 0 ? 0 : left > INT32_MAX ? INT32_MAX : left;
    }
    int count;
    return ioctl(file, FIONREAD, &count) < 0 ? 0 : count;
}

static i32 native_close(i32 file) { return or_errno(close(file)); }
static i32 native_truncate(i32 file, i64 size) { return or_errno(ftruncate(file, size)); }
static i32 native_sync(i32 file) { return or_errno(fsync(file)); }
static i32 native_isTerminal(i32 file) { return isatty(file); }

static i32 describe(const struct stat *status, ref longs) {
    AT(i64, longs)[0] = S_ISREG(status->st_mode) ? 1 : S_ISDIR(status->st_mode) ? 2 : 0;
    AT(i64, longs)[1] = status->st_size;
    AT(i64, longs)[2] = milliseconds_of(status->st_mtim);
    AT(i64, longs)[3] = status->st_mode & 07777;
    return 0;
}

static i32 native_stat(ref path, ref longs) {
    struct stat status;
    return stat(path_of(path), &status) < 0 ? -errno : describe(&status, longs);
}

static i32 native_fstat(i32 file, ref longs) {
    struct stat status;
    return fstat(file, &status) < 0 ? -errno : describe(&status, longs);
}

static i32 native_setModified(ref path, i64 milliseconds) {
    struct timespec times[2] = {{.tv_nsec = UTIME_OMIT}, timespec_of(milliseconds)};
    return or_errno(utimensat(AT_FDCWD, path_of(path), times, 0));
}

static i32 native_access(ref path, i32 rights) { return or_errno(access(path_of(path), rights)); }
static i32 native_chmod(ref path, i32 mode) { return or_errno(chmod(path_of(path), mode)); }
static i32 native_remove(ref path) { return or_errno(remove(path_of(path))); }
static i32 native_rename(ref from, ref to) { return or_errno(rename(path_of(from), path_of(to))); }
static i32 native_makeDirectory(ref path) { return or_errno(mkdir(path_of(path), 0777)); }

static i64 native_diskSpace(ref path, i32 usable) {
    struct statvfs disk;
    if (statvfs(path_of(path), &disk) < 0) return 0;
    return (i64)disk.f_frsize * (usable ? disk.f_bavail : disk.f_blocks);
}

static ref native_listDirectory(ref path) {
    DIR *directory = opendir(path_of(path));
    if (!directory) return 0;
    char *list = 0;
    size_t size = 0;
    FILE *stream = open_memstream(&list, &size);
    for (struct dirent *entry; stream && (entry = readdir(directory));) {
        const char *name = entry->d_name;
        if (strcmp(name, ".") && strcmp(name, "..")) fwrite(name, 1, strlen(name) + 1, stream);
    }
    closedir(directory);
    ref result = stream && fclose(stream) == 0 ? new_bytes(list, size) : 0;
    free(list);
    return result;
}

static ref native_realPath(ref path) {
    char buffer[PATH_MAX];
    return new_bytes_or_null(realpath(path_of(path), buffer));
}

static ref native_currentDirectory(void) {
    char buffer[PATH_MAX];
    return new_bytes_or_null(getcwd(buffer, sizeof buffer) ? buffer : ".");
}

static ref native_errorText(i32 number) { return new_bytes_or_null(strerror(number)); }
