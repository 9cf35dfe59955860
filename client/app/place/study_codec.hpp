#pragma once

#include "client/app/storage/codec.hpp"
#include "client/app/study/position_editor.hpp"
#include "client/app/study/study.hpp"

namespace noughts::app {

// The fields of the two screens that have a board of their own. False if another kind is being
// read.
bool describe_study(Codec& codec, Study& study);
bool describe_editor(Codec& codec, PositionEditor& editor);

}  // namespace noughts::app
