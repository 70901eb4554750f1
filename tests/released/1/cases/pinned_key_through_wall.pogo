pogo-replay 1
recording rules=1 ticks=501 finish=0 carrots=0 facing=0
identity name=pinned_key_through_wall map=8ad1cd2d04649227 tuning=f3a607abfcd6fa55 inputs=34059feeb6621304 ode=bb85c73917633a6b
level pinned_key_through_wall.map
mode custom
set gravity 20
set rider_radius 0.35
set rider_height 1.7
set rider_mass 60
set max_speed 60
set charge_time 0.8
set coyote_pre 0.1
set coyote_post 0.1
set bounce_height 0.8
set bounce_speed 5
set power_height 5
set power_speed 9
set penalty_height 0.25
set penalty_speed 2.5
set combo_bonus 0.1
set combo_limit 3
set normal_weight 0.5
set up_weight 0.5
set bounce_max_slope 75
set steer_acceleration 30
set brake_multiplier 1.6
set air_control 0.5
set drag 3
set stop_speed 0.2
set ground_ray 0.1
set eye_height 1.4
set grab_radius 0.5
set grab_distance 3
set hold_distance 1.5
set hold_force 150
set hold_slack 1.5
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 250
set upright_torque 30000

400 plant
1 respawn
100 plant

entity mover:0 lift
entity trigger:0 t
entity prop:0 k
event 1 plant
event 22 trigger_on trigger:0
event 23 mover_started mover:0
event 262 mover_arrived mover:0
event 401 respawn
event 401 bounce default
event 469 plant
pose rider position 0:-3.12,-3.12,0 401:-3.12,-3.12,0 410:-3.12,-3.12,0.37 421:-3.12,-3.12,0.67 432:-3.12,-3.12,0.8 443:-3.12,-3.12,0.76
pose rider position 454:-3.12,-3.12,0.55 464:-3.12,-3.12,0.22 469:-3.12,-3.12,0
pose rider standing 0:0 1:1 400:1 401:0 468:0 469:1
pose mover:0 offset 0:0,0,0 22:0,0,0 262:6.25,0,0
pose trigger:0 on 0:0 21:0 22:1
pose prop:0 position 0:0,0,0.66 12:0,0,0.62 22:0,0,0.62 262:6.25,0,0.62
pose prop:0 turn 0:1,0,0,0
pose prop:0 pinned 0:0 21:0 22:1
check all 0 e@x./RYE!ZaWXmUqSSVAiV?eqb?P-.lefOGXcrZ-M*PoMmmsfoyu&YQjB%gQn%xyTmUpgkC%/qN;nup?VVWukV@*XhjjaN%JNSDL+P%WZAu-;GydkNBK!vBd
check all 40 O$YB.WrAuP*WVbqOoDwiDXkV*Mdqcf&TuQx?BPcVtQI@wo@-dgLrNjLpsA?@W!XzHXo%nj!AhhY/$?E!Ut*bVVLS@yk&?o!?EJuXTpn!bE@/$?BWnSpZylJ$
check all 80 JYQgi-edkAIZ@Ydy+*@zD&FVwOw@GxD&!hdRmDwCBKtR;MLIJJCFBRMgL*GdyHp$expWsATgOL.jhz-mC&nP&fo/bCVzw;!hs+EZbiFn-P$;SieUw.InhcpV
check all 120 lJONyCIA;p?@BgoujY;v&*jAoesFScvbyOtx+SE&KGtEpb&gcKdiFG?tTlCUL.MDoe+JIvdXGNTc/wMqjNBkB?NNOvyvlzEsMu-lyBM&+LSSPGpJX-gQPyYt
check all 160 E++NxWeHCbxjH%JKjFW/&AtCCe!avGZwOY/AInl;VTQBLnh;gIQAWkkCpHzqYUTUQUIXpm%+EtRNDCMJEW;zMCU.-qQHhEnvc+$/Die?D@EsiKf-+iCwdxUI
check all 200 rnUB*O@NZEcFjDEzI&oUCK&O$wdi?Fnskj+qyMIQDRH-wFoS!Fvm$yvSu.JvauQeP/iEbJAO;ZyULG.MYl+BbBm-HevHPU+wbH&R!krTmn%jdJ-AD.Tsbteo
check all 240 KBjrsdzTkHVa!?GuRMiuFXBtfhIr/!faUFjBNaTcmObq/!nThL/TnSj!pxancyPTeCUJQ?hDP+;$!BsoR.EV?oH$*D.YyvawFvgciuWZc*DCsPmoIcYr!UG@
check all 280 Fd*Z;LDguZaSUA?FLjJPtSV?IPKYvNAHWoqYP?GfWaszZmszPql@Kgh.e-YzpSVcE@Aka$WPnheXp?@wcaDqodSPYUGPJNvDSFGblbAoU+bjHRckGzJ&ecvR
check all 320 RucsCg!ZEQKl;O&jh-EWNzaFNqL-CgCuwQhfn@AiEzgvrzZQ;FjocNgwSyZ@OmAQl@rVAndG&zuJvxMM/dVnzrZ+W%sgdnzetrijPPNqhgY+$zo%r;qnLfvm
check all 360 lTpdH$Qp&.oYiw/kPDKNPWC!IiHiZv*UWL/fZzUb+pWJvB@cUqk/W+RTv&RP?u+utrQ%nMsTxwkPl.++zgg?GkR@@&gs-T-asbemq+Y&yWd$sBQBAdhQQz*R
check all 400 A+*?R.ItyQBS.yJUnWLu%vz$-F?Shp*W?dlxqaTy$GSf-UuupMpHCmsyiQfqOjPUcaAWG.MEeSXJz+uxlUze@lbNIlKOxfeqdhmtxbQJ;w;dDMlG%!Coye@f
check all 440 Jw-yrmmdH.JeYOMIdnIZ-s%I!m@wq&cKuKqfNRPdMVobPc.ahiPJqI;@yKmGv;mMTuQnOL?Ce-IN-*zbuGE&iGQ+qLfLyTIoQwkc%Z%MOUU$XVJTs$kydmil
check all 480 uSE@lXp$Kp@GFCAs@x$uv..d;zAYBykCddx&Wwg;$!nZspIJhYbxSADT.ssEcX.MDV
check input 0 qbM398qbM
check rider 0 vf399iR+qNHZ$1ira1$;KE1fLwN!YuS$UxWHktmAUqxZNnB&fUQ1JeI.?AjiqK@gebXnt?!HLX
check timing 0 bU399Akzl%J@VLhqeq55k
check grabber 0 A
check race 0 MC399n67t
check mover:0 0 F22K238GH
check trigger:0 0 u10v+iY+D!BnTKU
check prop:0 0 @ONvLXDuHnO;qiT*FrWymFejBmVaV!ZtZpOX*ogjtQseDSHTltGCEkTiY1.NivxW/?1UY+AHkQVcUsOhx.oBjcPhHXLsmchT;%k-sO;+WtgjM@-CdbzhHA$*
check prop:0 120 +-RdX1GkN$/g*id!Fa.u$OKDRFWaQvn%UmyK%bSPq%1XJK1wQ%fzL-sI?N/lbfDyJIj1GD%yRIvq!ElIa.*e;*/i$&sVRwgWr?+fBQiYMr?xMjyCah@dkbMc
check prop:0 240 ZytX-D*yqvCsEv1qlY1SKpmB
end 53ea7b5161059365
