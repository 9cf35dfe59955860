#include "tests/bench/engine/uct.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace noughts::bench {
namespace {

struct Node {
    Move move;
    Side mover = Side::x;
    int first_child = 0;
    int child_count = 0;
    int visits = 0;
    float points = 0;
};

template <class Family>
class Tree {
public:
    Tree(const Family& root, Random& random) : root_(root), random_(random) {}

    void iterate() {
        Family position = root_;
        path_.assign(1, 0);
        while (!position.outcome() && (path_.size() == 1 || nodes_[path_.back()].visits > 0)) {
            expand(path_.back(), position);
            const Node& parent = nodes_[path_.back()];
            path_.push_back(position.awaits_roll()
                                ? parent.first_child + random_.below(parent.child_count)
                                : select(parent));
            position.apply(nodes_[path_.back()].move);
        }
        const auto winner = winner_of(random_playout(position, random_));
        for (const int index : path_) {
            Node& node = nodes_[index];
            ++node.visits;
            node.points += winner ? static_cast<float>(winner == node.mover) : 0.5F;
        }
    }

    Move most_visited() const {
        const auto first = nodes_.begin() + nodes_.front().first_child;
        return std::ranges::max_element(first, first + nodes_.front().child_count, {},
                                        &Node::visits)
            ->move;
    }

private:
    void expand(int index, const Family& position) {
        if (nodes_[index].child_count > 0) {
            return;
        }
        MoveList moves = position.legal_moves();
        nodes_[index].first_child = static_cast<int>(nodes_.size());
        nodes_[index].child_count = moves.size();
        for (int left = moves.size(); left > 0; --left) {
            std::iter_swap(moves.begin() + random_.below(left), moves.begin() + left - 1);
            nodes_.push_back({moves[left - 1], position.turn()});
        }
    }

    int select(const Node& parent) const {
        const float exploration = 2 * std::log(static_cast<float>(parent.visits));
        int best = parent.first_child;
        float best_bound = -1;
        for (int index = parent.first_child; index < parent.first_child + parent.child_count;
             ++index) {
            if (nodes_[index].visits == 0) {
                return index;
            }
            const auto visits = static_cast<float>(nodes_[index].visits);
            if (const float bound = nodes_[index].points / visits + std::sqrt(exploration / visits);
                bound > best_bound) {
                best = index;
                best_bound = bound;
            }
        }
        return best;
    }

    Family root_;
    Random& random_;
    std::vector<Node> nodes_{1};
    std::vector<int> path_;
};

}  // namespace

Move uct_move(const Position& position, const engine::Budget::Gauge& gauge, Random& random) {
    return position.visit([&](const auto& family) {
        Tree tree{family, random};
        // Reading the clock for every playout would slow the baseline down.
        constexpr int batch = 20;
        for (std::int64_t playouts = 0; playouts == 0 || gauge(playouts) < 1; playouts += batch) {
            for (int i = 0; i < batch; ++i) {
                tree.iterate();
            }
        }
        return tree.most_visited();
    });
}

}  // namespace noughts::bench
