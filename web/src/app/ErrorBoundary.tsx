import { Component, type ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { Page } from '../ui/Page.tsx';

type Props = { page: string; children: ReactNode };
type State = { page: string; error: Error | null };

/** Also catches a page's script failing to load, as it does offline or after an upgrade of the server. */
export class ErrorBoundary extends Component<Props, State> {
  override state: State = { page: this.props.page, error: null };

  static getDerivedStateFromError(error: Error): Partial<State> {
    return { error };
  }

  static getDerivedStateFromProps({ page }: Props, state: State): State | null {
    return page === state.page ? null : { page, error: null };
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    return (
      <Page
        width="medium"
        kicker="Stop the presses"
        title="This page did not open"
        lead="Your games are safe. Check your connection, then reload."
      >
        <p className="typed small muted">{this.state.error.message}</p>
        <div className="row">
          <Button variant="primary" icon="refresh" onClick={() => location.reload()}>
            Reload
          </Button>
        </div>
      </Page>
    );
  }
}
