import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import type { ComponentChildren, JSX } from 'preact';
import type { RuleId } from '../../../engine/view/types';

const RULE_ID = /\b([A-Z]{2,5}-\d+)\b/;

type Props = { text: string; onRule: (id: RuleId) => void };

/** Builds elements from the tokens, never HTML, and makes each cited rule a link. */
export function Markdown({ text, onRule }: Props): JSX.Element {
  const linked = (words: string): ComponentChildren =>
    words.split(RULE_ID).map((part, index) =>
      index % 2 === 0 ? (
        part
      ) : (
        <button type="button" key={index} class="link" onClick={() => onRule(part)}>
          {part}
        </button>
      ),
    );

  const all = (tokens: Token[]): ComponentChildren =>
    tokens.map((token) => one(token as MarkedToken));

  const table = ({ header, rows }: Tokens.Table): JSX.Element => (
    <div class="scrolls" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {header.map((cell) => (
              <th>{all(cell.tokens)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              {row.map((cell) => (
                <td>{all(cell.tokens)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );

  function one(token: MarkedToken): ComponentChildren {
    switch (token.type) {
      case 'paragraph':
        return <p>{all(token.tokens)}</p>;
      case 'heading':
        return <h4>{all(token.tokens)}</h4>;
      case 'list': {
        const items = token.items.map((item) => <li>{all(item.tokens)}</li>);
        return token.ordered ? <ol>{items}</ol> : <ul>{items}</ul>;
      }
      case 'table':
        return table(token);
      case 'strong':
        if (RULE_ID.exec(token.text)?.[0] === token.text)
          return <b class="rule-id">{token.text}</b>;
        return <strong>{all(token.tokens)}</strong>;
      case 'em':
        return <em>{all(token.tokens)}</em>;
      case 'link':
        return all(token.tokens);
      case 'text':
        return token.tokens ? all(token.tokens) : linked(token.raw);
      case 'codespan':
      case 'escape':
        return linked(token.text);
      default:
        return token.raw;
    }
  }

  return <div class="prose">{all(Lexer.lex(text))}</div>;
}
