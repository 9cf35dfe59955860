#pragma once

#include <string>
#include <vector>

#include "client/app/question.hpp"

namespace noughts::text {

struct QuestionText {
    std::string title;
    std::string detail;
    // For buttons.
    std::string yes;
    std::string no;
    // Empty unless the question can be put off, and that is not the same as a no.
    std::string later;
    // In place of a yes.
    std::vector<std::string> choices;
};

QuestionText wording_of(const app::Question& question);

// What there is to go back to in a saved session, in one short line.
std::string label_of(const app::Autosave& autosave);

}  // namespace noughts::text
