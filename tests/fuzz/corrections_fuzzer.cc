// A file of corrections, applied to a small book, clean or worn, or to PGN.
#include "corpus/corrections/corrections_file.h"
#include "tests/fuzz/fuzzing.h"

namespace checkrook {

void Fuzz(std::string_view input) {
  constexpr std::string_view kClean =
      "[White \"A\"]\n\n1. e4 e5 2. Nf3 Nc6\nHere 3. Bb5 is the usual move.\n3. Bc4 Bc5 *\n";
  constexpr std::string_view kWorn =
      "Game 1.\nA v. B\n\nI P to K 4   P to K 4\n2 KttoKBs   Kt to Q Bs\n3 B toB 4   B to B 4\n\n"
      "{7}\nGame 2.\n\n1 PtoQ4   PtoQ4\n2 P to Q B 4   P to Ks\nIf 2 PxP; 3 P to Ks.\n";
  // Mostly PGN, since a book takes far longer.
  const size_t choice = TakeChoice(input, 16);
  const absl::StatusOr<FileCorrections> parsed = ParseCorrections(input, "fuzzed", nullptr);
  if (!parsed.ok()) return;
  for (const auto& [member, corrections] : *parsed) {
    ReadSource({.format = choice < 2 ? SourceFormat::kText : SourceFormat::kPgn,
                .options = corrections.Over({}),
                .corrections = std::make_shared<SourceCorrections>(corrections)},
               choice == 1 ? kWorn : kClean);
  }
}

}  // namespace checkrook
