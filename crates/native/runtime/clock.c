/* Time. */

static i64 milliseconds_of(struct timespec time) {
    return (i64)time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

static struct timespec timespec_of(i64 milliseconds) {
    i64 rest = (milliseconds % 1000 + 1000) % 1000;
    return (struct timespec){.tv_sec = (milliseconds - rest) / 1000, .tv_nsec = rest * 1000000};
}

static i64 native_currentMillis(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return milliseconds_of(now);
}

static i64 native_nanoTime(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (i64)now.tv_sec * 1000000000 + now.tv_nsec;
}

static void native_sleep(i64 milliseconds) {
    struct timespec left = timespec_of(milliseconds);
    while (nanosleep(&left, &left) < 0 && errno == EINTR) {}
}

static i32 native_utcOffset(i64 milliseconds) {
    time_t seconds = timespec_of(milliseconds).tv_sec;
    struct tm local;
    return localtime_r(&seconds, &local) ? local.tm_gmtoff : 0;
}
