/* WASI cannot jump out of a call, as the library does when memory runs out. An exception from
 * JavaScript can, and the worker then ends. */
#ifndef SR_WEB_SETJMP_H
#define SR_WEB_SETJMP_H

[[clang::import_module("page"), clang::import_name("run_out"), noreturn]] void sr_web_run_out(void);

typedef char jmp_buf;
#define setjmp(place) 0
#define longjmp(place, value) sr_web_run_out()

#endif
