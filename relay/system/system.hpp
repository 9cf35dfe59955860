#pragma once

#include <filesystem>

// All that the relay asks of the operating system, apart from its sockets.
namespace noughts::relay {

// The usual soft limit of 1024 is too low for a process that holds many sockets.
void raise_descriptor_limit();

// A log reader that goes away, or a store that may grow no more, must not take the relay with it.
void ignore_write_signals();

// False while a write to standard error would wait.
bool can_log();

// Empty if the system does not say.
std::filesystem::path program_folder();

// What makes a std::random_device the system's secure source.
const char* secure_random_token();

// Whether a restarted relay needs SO_REUSEADDR to get its port back. On Windows it does not, and
// the option would let two relays share a port.
bool needs_address_reuse();

}  // namespace noughts::relay
