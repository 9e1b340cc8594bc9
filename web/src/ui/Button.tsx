import type { ComponentProps, MouseEvent, ReactElement } from 'react';
import { Link, type LinkProps } from 'react-router';
import { classes } from './classes.ts';
import { Icon, type IconName } from './Icon.tsx';

type Look = { variant?: 'primary' | 'quiet' | 'danger'; small?: boolean; icon?: IconName };
type ButtonProps = ComponentProps<'button'> & Look & { busy?: boolean };

/** A busy button ignores presses but, unlike a disabled one, keeps the keyboard's focus. */
export function Button(props: ButtonProps): ReactElement {
  const { variant, small, icon, busy, className, children, onClick, ...rest } = props;
  return (
    <button
      type="button"
      className={classesOf({ variant, small }, className)}
      aria-busy={busy}
      onClick={busy ? ignore : onClick}
      {...rest}
    >
      {busy ? <span className="spinner" /> : icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  className,
  ...rest
}: ButtonProps & { icon: IconName; label: string }): ReactElement {
  return (
    <Button variant="quiet" className={classes('button-icon', className)} aria-label={label} title={label} {...rest} />
  );
}

export function ButtonLink({ variant, small, icon, className, children, ...rest }: LinkProps & Look): ReactElement {
  return (
    <Link className={classesOf({ variant, small }, className)} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </Link>
  );
}

function classesOf({ variant, small }: Look, className: string | undefined): string {
  return classes('button', variant && `button-${variant}`, small && 'button-small', className);
}

function ignore(event: MouseEvent): void {
  event.preventDefault();
}
