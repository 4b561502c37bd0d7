import './admin.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Directory, Import } from './Directory';
import { SiteHealth } from './Health';
import { FindLeague, FindPlayers, PlayerReports, PublicList } from './Moderation';
import { Fields } from './parts';
import { RoomDetail } from './RoomDetail';
import { failure, secret } from './session';

/** The front page, from the top. A new section is a component here, and a route in http/admin.ts. */
const SECTIONS = [
  SiteHealth,
  PlayerReports,
  Directory,
  PublicList,
  FindPlayers,
  FindLeague,
  Import,
];

function SignIn(): JSX.Element {
  function signIn(values: Record<string, string>): void {
    failure.value = null;
    secret.value = values.secret?.trim() ?? '';
  }
  return (
    <Fields onSend={signIn}>
      <label>
        Admin secret{' '}
        <input name="secret" type="password" required autocomplete="current-password" />
      </label>
      <button type="submit" class="primary">
        Sign in
      </button>
    </Fields>
  );
}

export function AdminPage(): JSX.Element {
  const [code, setCode] = useState(location.hash.slice(1));
  useEffect(() => {
    const follow = (): void => setCode(location.hash.slice(1));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  const shown = code ? (
    <RoomDetail key={code} code={code} />
  ) : (
    SECTIONS.map((Part, index) => <Part key={index} />)
  );
  return (
    <main class="page admin">
      <h1>
        <a href="/admin">Dune: operator</a>
      </h1>
      {failure.value && (
        <p class="warning" role="alert">
          {failure.value}
        </p>
      )}
      {secret.value ? shown : <SignIn />}
    </main>
  );
}
