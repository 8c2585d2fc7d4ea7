/* Linked in with --wrap=main: calls the program's own main on a thread that has a stack of 512 MiB. */
#include <pthread.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

int __real_main(int count, char **arguments);

static int given_count;
static char **given_arguments;

static void *run(void *unused) {
    (void)unused;
    exit(__real_main(given_count, given_arguments));
}

int __wrap_main(int count, char **arguments) {
    pthread_attr_t attributes;
    pthread_t thread;
    given_count = count;
    given_arguments = arguments;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, (size_t)512 << 20);
    if (pthread_create(&thread, &attributes, run, NULL) != 0) return __real_main(count, arguments);
    return pthread_join(thread, NULL);
}

#ifdef __cplusplus
}
#endif
