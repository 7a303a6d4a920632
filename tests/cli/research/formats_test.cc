// Text from sources stays text, wherever it is written.
#include "tests/cli/research/scores.h"

namespace checkrook {
namespace {

class FormatsTest : public ::testing::Test {
 protected:
  void SetUp() override {
    const std::string score =
        ScoreOf("=1+1|<b onclick='x'>\x1b[2J\xc2\x9b\\\"&|1858|@A1|1-0",
                OperaMoves() + "{-2, \"so\"; </script><i>\x1b]0;title\x07\xc2\x9b NEAR(a) OR}");
    shelf_.Write("in/<u>\x1b[1m.pgn", score + score);
    shelf_.Output("checkrook index in");
    id_ = Trim(shelf_.Output("checkrook query --limit 1 --format csv | tail -1 | cut -d, -f1"));
  }

  Shelf shelf_;
  std::string id_;
};

TEST_F(FormatsTest, HtmlEscapesAndLoadsNothing) {
  for (const std::string& command :
       {Cat("query --symbol mate --tag 'Black=<b' --format html"), "show --format html " + id_}) {
    const std::string page = shelf_.Output("checkrook " + command);
    EXPECT_THAT(page, AllOf(HasSubstr("&lt;b onclick=&#39;x&#39;&gt;"),
                            HasSubstr("&lt;/script&gt;&lt;i&gt;"), HasSubstr("default-src 'none'"),
                            HasSubstr("<svg class=\"board\""), EndsWith("</html>\n")));
    for (const char* raw : {"<b ", "<b'", "<i>", "<u>", "\x1b", "http:", "https:", "src="})
      EXPECT_THAT(page, Not(HasSubstr(raw))) << command;
  }
}

TEST_F(FormatsTest, CsvQuotesAndDefusesFormulas) {
  const std::string table = shelf_.Output("checkrook query --symbol mate --format csv");
  EXPECT_THAT(table, AllOf(StartsWith("game,source,number,line,"), HasSubstr(",\"'=1+1\","),
                           HasSubstr(",\"'@A1\","), HasSubstr(",\"'-2, \"\"so\"\"; </script>"),
                           Not(HasSubstr("\x1b"))));
  shelf_.Write("hits.csv", table);
  EXPECT_EQ(shelf_.Output("sqlite3 :memory: '.import --csv hits.csv hits' "
                          "'SELECT number, ply, san, certain FROM hits'"),
            "1|32|Rd8#|true\n2|32|Rd8#|true\n");
}

TEST_F(FormatsTest, ATerminalGetsNoControlCharacterOfASource) {
  std::vector<std::string> commands = {"dupes", "dupes --format jsonl",
                                       "query --symbol mate --board"};
  for (const char* format : {"text", "jsonl", "pgn", "html"})
    commands.push_back(Cat("show ", id_, " --format ", format));
  for (const char* format : {"jsonl", "pgn", "csv", "html"})
    commands.push_back(Cat("query --symbol mate --format ", format));
  for (const std::string& command : commands) {
    const std::string screen = shelf_.Output(OnTerminal("NO_COLOR=1 checkrook " + command));
    EXPECT_THAT(screen, HasSubstr("=1+1")) << command;
    for (const char* control : {"\x1b", "\x07", "\xc2\x9b"})
      EXPECT_THAT(screen, Not(HasSubstr(control))) << command;
  }
}

TEST_F(FormatsTest, OnlyATerminalGetsUnicodeAndColour) {
  const std::string command = "checkrook query --symbol mate --board";
  EXPECT_THAT(shelf_.Output(command),
              AllOf(HasSubstr("(R)"), Not(HasSubstr("♖")), Not(HasSubstr("\x1b"))));
  EXPECT_THAT(shelf_.Output(OnTerminal(command)), AllOf(HasSubstr("♖"), HasSubstr("\x1b[48;5;")));
  EXPECT_EQ(shelf_.Run(command + " --format csv").exit_code, 2);
}

TEST_F(FormatsTest, AQueryIsNeverSqlOrFullTextSyntax) {
  EXPECT_EQ(shelf_.Count("--text 'NEAR(a) OR'"), 2);
  EXPECT_EQ(shelf_.Count("--text 'so OR absent'"), 0);
  EXPECT_EQ(shelf_.Count("--text 'text: so\"'"), 0);
  EXPECT_EQ(shelf_.Count("--player \"' OR 1=1 --\""), 0);
  EXPECT_EQ(shelf_.Count("--player \"onclick='x'\""), 2);
}

}  // namespace
}  // namespace checkrook
