import { messageOf, post } from "./api.js";
import { confirmAction, showProblem } from "./dialog.js";

/**
 * Removes an unfinished run, if the player confirms that.
 * @param {{run: string, title?: string, contest?: string | null}} run
 * @returns {Promise<boolean>} False if it is still there.
 */
export async function removeRun({ run, title, contest }) {
  const attempt = contest ? " It still counts as an attempt." : "";
  const isSure = await confirmAction({
    title: title ? `Remove this run of ${title}?` : "Remove this run?",
    text: `It will get no score, and cannot be continued.${attempt}`,
    action: "Remove it for good",
    isDestructive: true,
  });
  try {
    if (isSure) {
      await post(`/page/runs/${run}/remove`);
    }
    return isSure;
  } catch (error) {
    await showProblem("The run was not removed", messageOf(error));
    return false;
  }
}
