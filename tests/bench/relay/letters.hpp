#pragma once

namespace noughts::bench {

// 100,000 rooms that wait: memory, the time to start, how long a letter takes, and forwarding.
void letters();

}  // namespace noughts::bench
