#include "table/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

/* Held while a pipe could still be inherited by another thread's child, and for `running`. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static sr_buf running; /* of pid_t */

/* For a tool that ends on an error. */
static void kill_running(void) {
    pthread_mutex_lock(&lock);
    for (size_t i = 0; i < SR_ITEM_COUNT(running, pid_t); i++) {
        kill(-SR_ITEMS(running, pid_t)[i], SIGKILL);
    }
    pthread_mutex_unlock(&lock);
}

static void forget(pid_t id) {
    pthread_mutex_lock(&lock);
    pid_t *ids = SR_ITEMS(running, pid_t);
    while (*ids != id) {
        ids++;
    }
    running.length -= sizeof id;
    *ids = SR_ITEMS(running, pid_t)[SR_ITEM_COUNT(running, pid_t)];
    pthread_mutex_unlock(&lock);
}

static bool open_pipe(int ends[2]) {
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

/* In a group of its own, and without the signals that the tools ignore. */
static int spawn(pid_t *id, const char *path, int input, int output) {
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    sigset_t usual;
    sigemptyset(&usual);
    sigaddset(&usual, SIGPIPE);
    sigaddset(&usual, SIGXFSZ);
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &usual);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    int error =
        posix_spawn(id, path, &files, &attributes, (char *[]){(char *)path, nullptr}, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return error;
}

int sr_start_process(sr_process *process, const char *path) {
    int to[2] = {-1, -1};
    int from[2] = {-1, -1};
    pthread_mutex_lock(&lock);
    int error =
        open_pipe(to) && open_pipe(from) ? spawn(&process->id, path, to[0], from[1]) : errno;
    if (!error && !running.data) {
        atexit(kill_running);
    }
    if (!error) {
        *SR_APPEND(&running, pid_t) = process->id;
    }
    pthread_mutex_unlock(&lock);
    close(to[0]);
    close(from[1]);
    if (error) {
        close(to[1]);
        close(from[0]);
        process->id = 0;
        return error;
    }
    process->input = to[1];
    process->output = from[0];
    process->heard = process->taken = 0;
    fcntl(process->input, F_SETFL, O_NONBLOCK);
    fcntl(process->output, F_SETFL, O_NONBLOCK);
    return 0;
}

static int64_t milliseconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* It is left unreaped, so that its group's number is nobody else's when the group is killed. */
static bool has_ended(pid_t id) {
    siginfo_t info = {};
    return waitid(P_PID, (id_t)id, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

/* In short spells, since a child may hold the pipe open after the program has ended. */
static enum sr_exchange await(const sr_process *process, struct pollfd pipe, int64_t deadline) {
    enum { SPELL = 20 }; /* milliseconds */
    for (bool is_gone = false; !process->is_called_off(); is_gone = has_ended(process->id)) {
        int64_t left = is_gone ? 0 : deadline - milliseconds_now();
        if (poll(&pipe, 1, left > SPELL ? SPELL : left > 0 ? (int)left : 0) > 0) {
            return SR_ANSWERED;
        }
        if (left <= 0) {
            return is_gone ? SR_GONE : SR_TOO_LATE;
        }
    }
    return SR_CALLED_OFF;
}

static enum sr_exchange send_text(const sr_process *process, sr_span text, int64_t deadline) {
    enum sr_exchange exchange = SR_ANSWERED;
    while (text.length > 0 && exchange == SR_ANSWERED) {
        ssize_t sent = write(process->input, text.data, text.length);
        if (sent >= 0) {
            text = sr_span_from(text, (size_t)sent);
        } else if (errno == EAGAIN || errno == EINTR) {
            exchange = await(process, (struct pollfd){process->input, POLLOUT, 0}, deadline);
        } else {
            exchange = SR_GONE;
        }
    }
    return exchange;
}

static enum sr_exchange hear_more(sr_process *process, int64_t deadline) {
    enum sr_exchange waited = await(process, (struct pollfd){process->output, POLLIN, 0}, deadline);
    if (waited != SR_ANSWERED) {
        return waited;
    }
    size_t room = sizeof process->answer - process->heard;
    ssize_t got = read(process->output, process->answer + process->heard, room);
    if (got == 0 || (got < 0 && errno != EAGAIN && errno != EINTR)) {
        return SR_GONE;
    }
    process->heard += got > 0 ? (size_t)got : 0;
    return process->heard == sizeof process->answer ? SR_TOO_MUCH : SR_ANSWERED;
}

/* Lines are taken in order whenever they came, so that a game does not depend on timing. */
static enum sr_exchange read_line(sr_process *process, int64_t deadline, sr_span *line) {
    process->heard -= process->taken;
    memmove(process->answer, process->answer + process->taken, process->heard);
    process->taken = 0;
    enum sr_exchange exchange = SR_ANSWERED;
    while (exchange == SR_ANSWERED) {
        const char *end = memchr(process->answer, '\n', process->heard);
        if (end) {
            *line = (sr_span){process->answer, (size_t)(end - process->answer)};
            process->taken = line->length + 1;
            break;
        }
        exchange = hear_more(process, deadline);
    }
    return exchange;
}

enum sr_exchange sr_ask_process(sr_process *process, sr_span text, unsigned milliseconds,
                                sr_span *answer) {
    int64_t deadline = milliseconds_now() + milliseconds;
    enum sr_exchange sent = send_text(process, text, deadline);
    return sent == SR_ANSWERED && answer ? read_line(process, deadline, answer) : sent;
}

int sr_stop_process(sr_process *process, unsigned milliseconds) {
    int64_t deadline = milliseconds_now() + milliseconds;
    int status = 0;
    close(process->input);
    while (!has_ended(process->id) && milliseconds_now() < deadline) {
        poll(nullptr, 0, 1);
    }
    kill(-process->id, SIGKILL);
    kill(process->id, SIGKILL); /* in case it has left its group */
    forget(process->id);
    while (waitpid(process->id, &status, 0) < 0 && errno == EINTR) {
    }
    close(process->output);
    process->id = 0;
    return status;
}
