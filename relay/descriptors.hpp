#pragma once

#include <sys/resource.h>

namespace noughts {

// The usual soft limit of 1024 is too low for a process that holds many sockets.
inline void raise_descriptor_limit() {
    if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

}  // namespace noughts
