pogo-replay 1
recording rules=1 ticks=322 finish=0 carrots=0 facing=0
identity name=vault map=ac42930f4a0b3afb tuning=807933dae4eec651 inputs=1f7f6f8593eb8ad9 ode=bb85c73917633a6b
# The puzzle parts work the same in solver mode.
level maps/vault.map
mode solver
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
set grip 150
set upright_torque 30000

40 plant
10 plant pitch=-30
1 grab plant
30 plant
60 plant yaw=90
1 grab plant
180 plant
expect key.pinned
expect door.offset.z == 3
expect always_true

entity mover:0 door
entity mover:1 gate
entity mover:2 hatch
entity mover:3 shutter
entity mover:4 lift
entity trigger:0 pedestal
entity trigger:1 heavy_plate
entity trigger:2 light_plate
entity trigger:3 riding_pedestal
entity prop:0 key
entity prop:1 decoy
entity prop:2 hidden
entity prop:3 weight
entity prop:4 idol
event 1 plant
event 51 grab prop:0
event 142 release prop:0
event 181 trigger_on trigger:0
event 182 mover_started mover:0
event 301 mover_arrived mover:0
pose rider position 0:0,0,0
pose rider spring 0:0 322:0.03
pose rider standing 0:0 1:1
pose mover:0 offset 0:0,0,0 181:0,0,0 301:0,0,3
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose trigger:0 on 0:0 180:0 181:1
pose prop:0 position 0:2,0,0.25 50:2,0,0.25 54:1.9,0,0.34 61:1.5,0,0.55 67:1.37,0,0.62 79:1.31,0,0.65 83:1.27,0.03,0.65 86:1.14,0.16,0.65
pose prop:0 position 90:0.84,0.46,0.65 96:0.42,0.87,0.65 101:0.19,1.11,0.65 107:0.06,1.24,0.65 125:0,1.3,0.65 143:0,1.3,0.65
pose prop:0 position 153:0,1.3,0.54 163:0,1.3,0.3 166:0,1.3,0.24 322:0,1.3,0.25
pose prop:1 position 0:0,-2,0.25
pose prop:2 position 0:-3.25,0,0.25
pose prop:3 position 0:12,0,0.25
pose prop:4 position 0:20,0,0.25
pose prop:0 turn 0:1,0,0,0 81:1,0,0,0 83:0.997,0,0,0.081 88:0.937,0,0,0.348 95:0.838,0,0,0.546 107:0.748,0,0,0.664 151:0.707,0,0,0.707
pose prop:0 turn 322:0.705,0,0,0.709
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:0 held 0:0 50:0 51:1 141:1 142:0
pose prop:0 pinned 0:0 180:0 181:1
check all 0 e%!MHnzrmm%*L/;eydShByF;G/IIYufWu!.jpls*-St@tCDfQ+UpgqLqnFKkLLisfRZ?Fjo@Iu%MPTCFQ$jDethFsyQ%rKtVh$WrgK.QJVNH+Al-xryquO?@
check all 40 dnDLm+/KOMFx.Z;p%EYAyV!XF;.AM&HnXnpS?*Mq+QOz.OXFY+Kl&V*cYfm@zLMjtkEIRbs&loiXJ!*GXTg?egHcONu$j;-zmTKpKrLUmKLFX&zLtkZUr?bk
check all 80 kn*SbSIu?yuzU-Uf.KS!iWiDyG-ya&N!jS&jhnCrcUHFUg.slPZenAyh&lfv-/RpNzNzQHPladrSWJkSUIYECmEmDX.U$??gtJ!*rP*z?*B-ZUS*yviaQjaV
check all 120 vuEdfQ/pBWT!xPOwoyvuYHZfaB-a$BEzbPImx?FhhUFYmlIrcue+knN?Q..iTHHZC/BGoWouRJxyOQu;QZV;C-.gqbLvyzpGwZzHRICAvPij-HEhBm@Cqx-T
check all 160 R*g!W$!v;Aww;fxSuAuviuOIGz+c@ui.;lX/DfOso.TJqyUUEAyypuIcLtLSm*XhLPjp&ri;*BSaVg@dEL;;iYwJzXpthWxID.dtLDYerD$lnay-nI$.sWLn
check all 200 T+dMBWArg!;nGkhZDaEmES?KP!d/uIu?KUwggq%ENgVfnlfnOuDQm/gSuO;chaz;ZJujjtBZBa*NyVrUJqf?+;qU.czHIAIA$nCxDSMST@VKnLEeB+Bx;R@K
check all 240 .lR/xobP-&KEYifvgV/Y-bdJfkEBBMf*sEnNZoJLzhRIzewsAeP&eIyHebtM?W&PRKvYzoq*DA@ZvlO.kchPwlwOrIThOaC?iSUj!zvxLPoujg;OwgEQ$@+@
check all 280 Ulrkq+sGAq+Ixj*+nowfSqIzE/jqI*Myt/Vx$JL@hxx@px-;zTIxBu%C%Y!!/aC!Of-NCgPbjOnr.Iyk@?Q%TyCa/Oph;UjtMDKcz;iTmZmHq+@seFJGD;Pa
check all 320 zCANs-j*v
check input 0 qbM38*9;*29X59+X
check rider 0 %V&YhnAGaZ+GLwI@?IywdNLUH+1M@nCUGhW*PMd+Hmu-N;%k@GyKW;pJkZ?NSgIFlAI+@dqC;Hx?lsazmP;b+zC!IcjftObS?gJKrRdmlPV-FacfApMxYI;?
check rider 120 ;ReWCHc-@+FQiOdqYwktIEvUs&DLVbFKshfXGrNdb*IgSH/k+ga-!VM1BW?S$AP$dTCboqRiMwuDFfypNGQuqcY1W%NnRQ?mLK@NdeSnFg.T%UcjWsugkhrw
check rider 240 /FX%whz/qR%gTJcCPGIBUjw+vnIt@qaM@SQblCrBk;ZPwNOqWUyp?%dD?-mB1Ze.dYLC@vj%RovxU?YLBO+
check timing 0 bK.YwLefwc?YHihA%!c.BiKya;XzX?V?EvAckU;embK1OpeExZQbdFD*OnUJ*WOWxAWfPrLm?F@Fip*!HJ*AsoP?BpoYNSo&PYjbGAOx1l;SuEnsxj*kswdq
check timing 120 izrGS;BHCLNy%ZeykS!FkpA+rnM1TD@gtW+H&tGnW@nNoEHzVO*O%yL$-gSfzG;RI1;VKHIRDWufMi%+vPvEhM*smitEJB.KHKD-vQ1jFWQJ&+hz.RrC1sqp
check timing 240 &IQvby;LYZUkIfz?EKYhDvjtOGRq?afOa&v.OJyf&LfDukSkaUx%M@w+/%J?SGb-zJu@YoOVecv+iP1!*zg
check grabber 0 A50RlUN+D%-*RpNE*/fsDjrQ.syxUD;ce?hcMQXOs+l-wyqsIfAxFH*&x;xIoNIzNwEkmSyoXKbtTKhOnpMxmBqHhOH$?IA
check race 0 CF
check mover:0 0 F181K118GH
check mover:1 0 F
check mover:2 0 F
check mover:3 0 F
check mover:4 0 F
check trigger:0 0 u164vu3v+iY+D!BnTKH
check trigger:1 0 f
check trigger:2 0 k
check trigger:3 0 w
check prop:0 0 .*gyEPXKW1K40eGCWx*eWhVB?j1PUDak$nKJ;sw$WsIDfiQpgEPZzcKHK.kTQoVd*ufV*1;+ZtbZCGDtZAvC-eg!eQU+k@NqyQ$i+quhnmEpjZNi1x!rb$ol
check prop:0 158 qSd&iodO*soyhE1MTnPySQw/
check prop:1 0 KzZhpx*HS%Z
check prop:2 0 nj/*g&mBDq%
check prop:3 0 O*XBzZFlXSy
check prop:4 0 +JdxR-T@CDM
end 8ea7272f73974f1d
