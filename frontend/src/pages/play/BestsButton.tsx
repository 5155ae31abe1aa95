import { useState } from "preact/hooks";
import { DeviceBests } from "../../play/device/DeviceBests";
import { Dialog } from "../../ui/Dialog";

export function BestsButton() {
  const [shown, setShown] = useState(false);
  const close = () => setShown(false);
  return (
    <>
      <button type="button" class="button quiet small" onClick={() => setShown(true)}>
        My bests
      </button>
      {shown && (
        <Dialog title="Best times on this device" onClose={close}>
          <DeviceBests />
          <button type="button" class="button" onClick={close}>
            Close
          </button>
        </Dialog>
      )}
    </>
  );
}
