#pragma once

#include <string>

#include "client/app/options.hpp"
#include "common/base/exit_code.hpp"

// The commands of noughts-cli.
namespace noughts::terminal {

ExitCode play(app::Options options);
ExitCode host(app::Options options, bool on_this_computer);
ExitCode join(app::Options options, const std::string& code_or_invite);
ExitCode resume(app::Options options);
ExitCode replay(const platform::Path& file, bool as_json);
ExitCode hint(const platform::Path& file, const app::Options& options);

}  // namespace noughts::terminal
