// Gives the best three results for a JSON list of queries, read from standard input.
// The command line names the index.
import { readFileSync } from "node:fs";
import { finder } from "../src/search/results";

finder(JSON.parse(readFileSync(process.argv[2], "utf8"))).then(async (find) => {
  const answers = await Promise.all(
    JSON.parse(readFileSync(0, "utf8")).map((query) => find(query, 3)),
  );
  console.log(JSON.stringify(answers.map(({ results }) => results)));
});
