/* Follows the text of a test file. It marks in the program's output where each test's body begins and ends. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static void crossexamine_mark(const char *event, const char *name) {
  fprintf(stdout, "\n[crossexamine mark] %s %s\n", event, name);
  fflush(stdout);
}

static const char *crossexamine_enter(const char *name) {
  crossexamine_mark("enter", name);
  return name;
}

static void crossexamine_leave(const char **name) {
  crossexamine_mark("leave", *name);
}

/* The program goes on in a child, so that the log tells how it ended, whichever tool has started it. */
__attribute__((constructor(101))) static void crossexamine_start(void) {
  char *path = getenv("CROSSEXAMINE_LOG");
  char ending[16];
  int status = 0;
  int log_file = path && *path ? open(path, O_WRONLY | O_CREAT | O_APPEND, 0600) : -1;
  pid_t child;
  if (log_file < 0) return;
  /* A program that starts itself again, as a death test does, must leave the log alone. */
  *path = 0;
  dup2(log_file, 1);
  dup2(log_file, 2);
  setvbuf(stdout, NULL, _IONBF, 0);
  child = fork();
  if (child == 0) return;
  if (child < 0 || waitpid(child, &status, 0) < 0) _exit(125);
  snprintf(ending, sizeof ending, "%d", WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status));
  crossexamine_mark(WIFSIGNALED(status) ? "signal" : "exit", ending);
  _exit(status != 0);
}
