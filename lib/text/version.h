/* The release, of the tools and the library alike. The Makefile reads it here. */
#ifndef SR_TEXT_VERSION_H
#define SR_TEXT_VERSION_H

#define SR_VERSION "1.0.0"

#endif
